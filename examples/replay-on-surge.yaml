# yaml-language-server: $schema=cues.schema.json
# Keeps the moment that chat reacted to.
# It needs the replay buffer enabled in OBS, under Settings > Output. Give it 60 seconds: chat reacts late.
version: 1

cues:
  start the buffer:
    when: stream_start
    do:
      - replay: start

  keep the moment:
    when: surge
    cooldown: 2m
    do:
      - wait: 3s # Your own reaction belongs in the clip.
      - replay: save
      - marker: Chat surged
