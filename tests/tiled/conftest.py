import pygame
import pytest


@pytest.fixture
def window():
    pygame.display.init()
    pygame.display.set_mode((16, 16))
    yield
    pygame.display.quit()
