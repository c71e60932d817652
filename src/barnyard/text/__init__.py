"""Every sentence that a player reads. The code passes keys and arguments, never prose."""

from barnyard.text.catalogue import Message, printable, say

__all__ = ["Message", "printable", "say"]
