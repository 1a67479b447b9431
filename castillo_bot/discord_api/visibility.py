"""Who can see a channel, by what the gateway has said. In doubt, nobody."""

import discord


def is_seen_by(interaction: discord.Interaction, channel: int) -> bool:
    """By the person of this interaction, which carries their roles."""
    if channel == interaction.channel_id:
        return True
    place = _public_place(interaction.client, channel)
    member = interaction.user
    return bool(place and isinstance(member, discord.Member) and place.permissions_for(member).view_channel)


def is_seen_from(client: discord.Client, origin: int, channel: int) -> bool:
    """By everyone who can see `origin`. The bot has no list of members, so it compares the two channels' rules."""
    if channel == origin:
        return True
    place = _public_place(client, channel)
    if place is None:
        return False
    rules = _rules_of(place)
    if place.permissions_for(place.guild.default_role).view_channel and all(rules.values()):
        return True
    other = _public_place(client, origin, or_private=True)
    return other is not None and _rules_of(other) == rules


def reaches(client: discord.Client, channel: int, origin: int) -> bool:
    """Whether what is posted in `channel` is seen by someone who is known to see `origin`."""
    return is_seen_from(client, origin, channel)


def _public_place(client: discord.Client, channel: int, *, or_private: bool = False) -> discord.abc.GuildChannel | None:
    """The channel whose permissions hold there. A private thread has a list of members besides."""
    place = client.get_channel(channel)
    if isinstance(place, discord.Thread):
        return place.parent if or_private or not place.is_private() else None
    return place if isinstance(place, discord.abc.GuildChannel) else None


def _rules_of(place: discord.abc.GuildChannel) -> dict[int, bool]:
    """By role or person, whether they may see it. The bot's own rules bear on nobody else."""
    guild = place.guild
    ours = {guild.me.id, guild.self_role.id if guild.self_role else 0}
    return {
        target.id: rule.view_channel
        for target, rule in place.overwrites.items()
        if rule.view_channel is not None and target.id not in ours
    }
