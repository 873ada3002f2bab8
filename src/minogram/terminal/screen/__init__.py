"""The full-screen game, built on Textual."""

from minogram.terminal.screen.app import GameApp, ReplayApp

__all__ = ["GameApp", "ReplayApp"]
