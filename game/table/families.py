"""The table for each family of games."""

from game.table.partners.table import PartnersTable
from game.table.race.table import RaceTable
from game.table.table import AnyTable

TABLES: dict[str, type[AnyTable]] = {"race": RaceTable, "partners": PartnersTable}
