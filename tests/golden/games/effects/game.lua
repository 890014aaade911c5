return { corbel = "0.2", start = "stage", resolution = { 160, 96 }, hud = false }
