"""What runs inside the workers. The page never imports it; ``ui.workers`` talks to it."""
