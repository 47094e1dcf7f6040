"""Words for people. The browser puts a message into its reader's language, and programs get the English."""

from appliance.words.messages import Explained, Message, Value, Wording, say, untranslated
from appliance.words.storing import from_stored, to_stored

__all__ = ["Explained", "Message", "Value", "Wording", "from_stored", "say", "to_stored", "untranslated"]
