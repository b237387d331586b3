# The browser's globals that we use. Add one here before using it.

from typing import Any

Array: Any
AudioContext: Any
Blob: Any
Date: Any
Event: Any
FileReader: Any
IDBKeyRange: Any
Intl: Any
JSON: Any
Math: Any
MessageChannel: Any
Object: Any
Promise: Any
RegExp: Any
Response: Any
String: Any
TextDecoder: Any
TextDecoderStream: Any
TextEncoderStream: Any
URL: Any
URLSearchParams: Any
Uint16Array: Any
Uint8Array: Any
WebAssembly: Any
clearInterval: Any
clearTimeout: Any
console: Any
crypto: Any
document: Any
encodeURIComponent: Any
fetch: Any
getComputedStyle: Any
history: Any
jschardet: Any
location: Any
matchMedia: Any
minesAndStonesGuard: Any
navigator: Any
performance: Any
requestAnimationFrame: Any
scrollTo: Any
setInterval: Any
setTimeout: Any
window: Any
