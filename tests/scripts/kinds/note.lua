---Makes a hook that adds a word to the game's log.
return function(word, result)
  return function(self)
    table.insert(self.game.vars.log, word)
    return result
  end
end
