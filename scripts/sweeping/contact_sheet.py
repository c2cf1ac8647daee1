"""Lays the best worlds' maps side by side in one picture."""
import math
from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw, ImageFont

MAP_PIXELS = 1800
LARGEST_HEX_PIXELS = 96
TILE_WIDTH = 640
MARGIN = 24
LINE_HEIGHT = 28
PAPER = "#faf3e3"
INK = "#2b2118"


@dataclass(frozen=True)
class Tile:
    picture: Path
    title: str
    caption: str


def hex_pixels_for(hexes: int) -> int:
    """Draws any map a few times larger than its tile, since labels would crowd a smaller one."""
    return max(1, min(round(MAP_PIXELS / math.sqrt(hexes)), LARGEST_HEX_PIXELS))


def without_legend(poster: Image.Image) -> Image.Image:
    """The map is what lies above the first blank line across the poster."""
    ink = ImageChops.difference(poster, Image.new("RGB", poster.size, poster.getpixel((0, 0))))
    top = (ink.getbbox() or (0, 0))[1]
    blank_lines = (y for y in range(top + 1, ink.height) if not ink.crop((0, y, ink.width, y + 1)).getbbox())
    return poster.crop(ink.crop((0, 0, ink.width, next(blank_lines, ink.height))).getbbox())


def thumbnail(path: Path) -> Image.Image:
    with Image.open(path) as poster:
        picture = without_legend(poster.convert("RGB"))
    picture.thumbnail((TILE_WIDTH, TILE_WIDTH), Image.Resampling.LANCZOS)
    return picture


def shortened(text: str, font: ImageFont.FreeTypeFont) -> str:
    """Cuts from the middle, since a title has its rank at one end and its seed at the other."""
    text = "".join(letter if letter.isprintable() else " " for letter in text)
    half = len(text) // 2
    while font.getlength(text) > TILE_WIDTH:
        half -= 1
        text = f"{text[:half]}…{text[-half:]}"
    return text


def draw_contact_sheet(tiles: list[Tile]) -> Image.Image:
    pictures = [thumbnail(tile.picture) for tile in tiles]
    columns = math.ceil(math.sqrt(len(tiles)))
    width = TILE_WIDTH + MARGIN
    height = max(picture.height for picture in pictures) + 2 * LINE_HEIGHT + MARGIN
    sheet = Image.new("RGB", (columns * width + MARGIN, math.ceil(len(tiles) / columns) * height + MARGIN), PAPER)
    pen = ImageDraw.Draw(sheet)
    bold, plain = ImageFont.truetype("DejaVuSans-Bold.ttf", 20), ImageFont.truetype("DejaVuSans.ttf", 18)
    for index, (tile, picture) in enumerate(zip(tiles, pictures)):
        left, top = MARGIN + index % columns * width, MARGIN + index // columns * height
        pen.text((left, top), shortened(tile.title, bold), INK, bold)
        pen.text((left, top + LINE_HEIGHT), shortened(tile.caption, plain), INK, plain)
        sheet.paste(picture, (left, top + 2 * LINE_HEIGHT))
    return sheet
