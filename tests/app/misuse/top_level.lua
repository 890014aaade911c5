require("driver").hook("top level")()
return {}
