# yaml-language-server: $schema=cues.schema.json
# Greets a raid on screen and in chat, then goes back to the scene that was on air.
# It needs a scene named Raid with a text source named Raid message, and a login to post with.
version: 1

cues:
  raid celebration:
    when: raid
    at_least: 2 # raiders
    cooldown: 30s
    do:
      - text: Raid message
        to: Welcome, {user} and {amount} raiders!
      - hold: Raid # If you switch scene meanwhile, your choice stands.
        for: 8s
      - say: Thank you for the raid, {user}! Welcome, everyone.
