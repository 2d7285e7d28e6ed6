import { BattleActionPanel } from './BattleActionPanel';
import { BattleFacts } from './BattleFacts';
import { BattleKey } from './BattleKey';
import { BattleGround, BattleLabels } from './BattleMarks';
import { BattleStrip } from './BattleStrip';
import { landmarksOf, placeNotes } from './landmarks';
import { ShotNotes, WalkNotes } from './Notes';
import { battlePrompt } from './prompts';
import { SwapRoles } from './SwapRoles';

export const BATTLE_VIEWS = {
  ActionPanel: BattleActionPanel,
  Facts: BattleFacts,
  Ground: BattleGround,
  Key: BattleKey,
  Labels: BattleLabels,
  ShotNotes,
  Strip: BattleStrip,
  SwapRoles,
  WalkNotes,
  landmarksOf,
  placeNotes,
  prompt: battlePrompt,
};
