"""The families of games, by what a pack's YAML gives as `rules`."""

from game.packs.builder import Builder
from game.packs.partners.builder import PartnersBuilder
from game.packs.race.builder import RaceBuilder

BUILDERS: dict[str, type[Builder]] = {"race": RaceBuilder, "partners": PartnersBuilder}
USUAL_FAMILY = "race"
