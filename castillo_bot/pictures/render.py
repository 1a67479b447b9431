"""A picture as PNG bytes."""

from io import BytesIO

from PIL import Image, ImageDraw

from castillo_bot.pictures.specs import Picture, Spread


def render(picture: Picture) -> bytes:
    items = picture.cards if isinstance(picture, Spread) else picture.places
    image = Image.new("L", (600, 300))
    ImageDraw.Draw(image).text((10, 10), "\n".join(item.name if item else "-" for item in items), 255, font_size=28)
    out = BytesIO()
    image.save(out, "PNG", compress_level=1)
    return out.getvalue()
