return { start = "swarm" }
