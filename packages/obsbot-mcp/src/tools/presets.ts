import {
  deletePreset,
  listPresets,
  PRESET_SLOTS,
  recallPreset,
  renamePreset,
  savePreset,
  updatePreset,
} from '@streamcrew/obsbot-core';
import * as z from 'zod';
import { changeTool, readTool, wait } from '../arguments.ts';

const group = 'presets';
const slot = z.int().min(1).max(PRESET_SLOTS);
const name = z.string().min(1).max(1000).describe('ASCII, cut to 32 characters');

export const presetTools = [
  readTool({
    group,
    core: true,
    name: 'obsbot_preset_list',
    title: 'List presets',
    description: 'The three views that the camera can store.',
    read: listPresets,
  }),
  changeTool({
    group,
    core: true,
    name: 'obsbot_preset_save',
    title: 'Save a preset',
    description: 'Stores the present position and zoom in an empty slot.',
    input: { slot, name: name.optional() },
    change: (args) => savePreset(args.slot, args.name),
  }),
  changeTool({
    group,
    core: true,
    name: 'obsbot_preset_recall',
    title: 'Recall a preset',
    description: 'Goes to a stored position and zoom.',
    input: { slot, wait },
    change: (args) => recallPreset(args.slot, args),
  }),
  changeTool({
    group,
    effect: 'destructive',
    name: 'obsbot_preset_update',
    title: 'Overwrite a preset',
    description: 'Replaces a preset with the present position and zoom, and returns what it held.',
    input: { slot },
    change: (args) => updatePreset(args.slot),
  }),
  changeTool({
    group,
    name: 'obsbot_preset_rename',
    title: 'Rename a preset',
    description: 'Gives a preset a new name.',
    input: { slot, name },
    change: (args) => renamePreset(args.slot, args.name),
  }),
  changeTool({
    group,
    effect: 'destructive',
    name: 'obsbot_preset_delete',
    title: 'Delete a preset',
    description: 'Empties a slot, and returns what it held.',
    input: { slot },
    change: (args) => deletePreset(args.slot),
  }),
];
