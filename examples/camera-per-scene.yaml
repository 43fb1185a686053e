# yaml-language-server: $schema=cues.schema.json
# The camera follows the scene, whoever switches it.
# It needs the scenes Starting, Live and BRB, and camera presets named Wide, Desk and Away.
version: 1

cues:
  starting camera:
    when: scene
    scene: Starting
    do:
      - tracking: off # Tracking would pull the camera away from the preset.
      - preset: Wide

  live camera:
    when: scene
    scene: Live
    do:
      - tracking: off
      - preset: Desk

  break camera:
    when: scene
    scene: BRB
    do:
      - tracking: off
      - preset: Away
