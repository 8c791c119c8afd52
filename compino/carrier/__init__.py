"""Carries a widget over a WebSocket to a plain page, with no Jupyter."""

from .handler import Carrier, is_from_this_computer

__all__ = ["Carrier", "is_from_this_computer"]
