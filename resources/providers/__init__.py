"""Model providers: which one to use, what to send it, and HTTP with bounded retries."""
