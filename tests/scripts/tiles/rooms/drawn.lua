-- Tests write its tiles before they enter it.
return { tiles = "#", player = false }
