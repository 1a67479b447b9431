"""One thin edge to Discord: calls, replies, payloads, what each error means, and permissions."""
