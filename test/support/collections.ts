// Scene collection files, in OBS's own format.

export const color = (name: string, value: number, width: number, height: number) => ({
  id: 'color_source',
  versioned_id: 'color_source_v3',
  name,
  settings: { color: value, width, height },
});

export const item = (id: number, name: string, x = 0, y = 0) => ({
  id,
  name,
  visible: true,
  pos: { x, y },
  scale: { x: 1, y: 1 },
  align: 5,
});

export const holder = (id: string, name: string, items: object[], settings = {}) => ({
  id,
  versioned_id: id,
  name,
  settings: { items, id_counter: 10, ...settings },
});

/** Three scenes, a group, a source used twice, a global microphone and a stinger. */
export const SHOW = {
  current_scene: 'Intro',
  current_program_scene: 'Intro',
  current_transition: 'Fade',
  transition_duration: 100,
  scene_order: [{ name: 'Intro' }, { name: 'Gaming' }, { name: 'Twins' }],
  transitions: [{ id: 'obs_stinger_transition', name: 'Stinger', settings: {} }],
  AuxAudioDevice1: {
    id: 'pulse_input_capture',
    versioned_id: 'pulse_input_capture',
    name: 'Mic',
    settings: { device_id: 'default' },
  },
  groups: [
    holder('group', 'Badges', [item(1, 'Star'), item(2, 'Moon', 60)], { custom_size: true, cx: 100, cy: 40 }),
  ],
  sources: [
    color('Backdrop', 0xff402010, 640, 360),
    color('Cam', 0xff00ff00, 160, 90),
    color('Star', 0xff00ffff, 40, 40),
    color('Moon', 0xffffffff, 40, 40),
    holder('scene', 'Intro', [item(1, 'Backdrop')]),
    holder('scene', 'Gaming', [item(1, 'Backdrop'), item(2, 'Cam', 400, 200), item(3, 'Badges', 20, 20)]),
    holder('scene', 'Twins', [item(1, 'Cam'), item(2, 'Cam', 200)]),
  ],
};
