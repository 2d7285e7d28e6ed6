import { OFF_BOARD } from '../../core/hex';
import { byLocation } from '../pack/build';
import type { Mech } from './state';

/** A mech as it starts a game: whole, cold and not yet on the board. */
export function freshMech(fielded: Pick<Mech, 'id' | 'side' | 'rosterPlace' | 'spec' | 'abilityThrough'>): Mech {
  return {
    id: fielded.id,
    side: fielded.side,
    rosterPlace: fielded.rosterPlace,
    spec: fielded.spec,
    abilityThrough: fielded.abilityThrough,
    status: 'undeployed',
    hex: OFF_BOARD,
    durability: byLocation((part) => fielded.spec.parts[part].durability),
    criticals: [],
    heat: 0,
    enemyHeat: null,
    loadUses: { rightHand: 0, leftHand: 0, back: 0 },
    initiative: null,
    acted: false,
    reaction: true,
    locked: false,
    braced: false,
    prone: false,
    prepared: false,
    overwatch: null,
    enraged: false,
    slowed: false,
    exposed: 0,
  };
}
