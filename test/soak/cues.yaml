version: 1
replies: never

cues:
  order:
    when: command
    command: '!do'
    do:
      - text: Order
        to: '{text}-shown'
      - say: '{text}-said'

  follow:
    when: scene
    do:
      - text: On air
        to: '{scene}'
      - tracking: off
