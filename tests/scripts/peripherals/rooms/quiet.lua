return { music = false }
