"""The link to Discord that the benchmark and the chaos run play over."""

from castillo_bot.sandbox import BucketSize, Sandbox
from castillo_bot.sandbox.buckets import CHANNEL_BUCKET, TOKEN_BUCKET

USUAL_LATENCY = 0.1


def set_link(discord: Sandbox, latency: float) -> None:
    """On a quicker link the buckets refill sooner in proportion, so that a short test meets the same limits."""
    trouble, scale = discord.trouble, latency / USUAL_LATENCY
    trouble.latency, trouble.buckets = latency, latency > 0
    trouble.token_bucket = BucketSize(TOKEN_BUCKET.calls, TOKEN_BUCKET.seconds * scale)
    trouble.channel_bucket = BucketSize(CHANNEL_BUCKET.calls, CHANNEL_BUCKET.seconds * scale)
