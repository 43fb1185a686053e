// What a client is told beside the tools.
import type { Toolset } from '@streamcrew/mcp-kit';
import { type Obs, readOverview, readStatus } from '@streamcrew/obs-core';

export const guidance: Pick<Toolset<Obs>, 'instructions' | 'resources' | 'prompts'> = {
  instructions:
    'Runs OBS Studio, which may be live. Start with obs_overview, change things with obs_apply, and look with ' +
    'obs_screenshot. Every write only returns its plan until it is repeated with dry_run: false. Ask the streamer ' +
    'before anything listed under cannot_undo; obs_undo takes back the rest. Boxes are [x, y, width, height] in ' +
    'canvas pixels. Never ask for a stream key or password: they are settings of this server.',
  resources: [
    {
      uri: 'streamcrew://obs/status',
      name: 'status',
      description: 'Version, scene on air, outputs and load.',
      read: ({ client }) => readStatus(client),
    },
    {
      uri: 'streamcrew://obs/scenes',
      name: 'scenes',
      description: 'Every scene with its items and sources.',
      read: ({ client }) => readOverview(client, {}),
    },
  ],
  prompts: [
    {
      name: 'set_up_my_stream',
      title: 'Set up my stream',
      description: 'Builds Starting, Live, BRB and Ending scenes around what is already in OBS.',
      text:
        'Help me set up my stream. Read obs_overview, then ask what I stream and which colours I like. Plan Starting, ' +
        'Live, BRB and Ending scenes in one obs_apply that reuses my camera and microphone, and tell me what it will ' +
        'change. Once I agree, apply it, check each scene with obs_screenshot, and finish with obs_preflight.',
    },
    {
      name: 'am_i_ready_to_go_live',
      title: 'Am I ready to go live?',
      description: 'Runs the go-live check and offers the fixes.',
      text:
        'Am I ready to go live? Ask me to keep talking for a few seconds, run obs_preflight and look at obs_screenshot. ' +
        'Give me the verdict first, then each problem with its fix, and offer to make the fixes that you can. ' +
        'Do not start the stream until I say so.',
    },
  ],
};
