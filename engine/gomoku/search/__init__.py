"""The Gomoku search: plain Python that also compiles, unchanged, to WebAssembly.

Use it through `engine.gomoku.searcher.Searcher`. Start reading at `layout`, then `entry`.

Pythran compiles neither classes nor mutable globals, so all state is one list of integers, `mem`,
whose regions `layout` names. It holds one more list, of the network's 16-bit numbers. Every other
value fits 32 signed bits, no index is negative, and no name is a C++ keyword.
"""
