import { memo, type ReactNode } from 'react';
import { unitOf } from '../../../engine/tandem/model/state';
import type { Actor } from '../../../engine/tandem/model/terms';
import type { Scene } from '../../../engine/tandem/scene';
import { Face } from '../art/Face';
import { MechPortrait } from '../art/MechFigure';

const Portrait = memo(MechPortrait);

/** A character's face, or for one of no crew their machine. */
export function Likeness({ scene, actor, className }: { scene: Scene; actor: Actor; className?: string }): ReactNode {
  const { side, spec } = unitOf(scene.state, actor.unit);
  const character = scene.state.crews[actor.unit]?.plan[actor.seat];
  if (character) return <Face face={character.face} seat={actor.seat} side={side} className={className} />;
  return <Portrait pack={scene.pack} spec={spec} side={side} className={className} />;
}
