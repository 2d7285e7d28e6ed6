import type { ReactNode } from 'react';
import { operationIn } from '../../../../engine/campaign/story/places';
import { usePlaybackOf } from '../../../../store/match/hooks';
import { Character } from '../../art/Character';
import { campaign } from '../../files/game';

import { Page, type PageProps } from '../Page';
import { useStory } from '../story';
import styles from './scene.module.css';

function Speaker({ id }: { id: string }): ReactNode {
  const character = operationIn(useStory().scene).characters.find((each) => each.id === id);
  return (
    character && (
      <figure className={styles.speaker}>
        <Character who={character.drawing ?? id} />
        <figcaption>
          <b>{character.name}</b> {character.role}
        </figcaption>
      </figure>
    )
  );
}

/** The scene that the pilots are in. With a GM there is none, and the page has only what was last told. */
export function ScenePage(props: PageProps): ReactNode {
  const { state } = useStory().scene;
  const { scene, briefing } = state;
  const told = usePlaybackOf(campaign).events.findLast(
    (event) => event.type === 'briefed' || (event.type === 'told' && event.drawing !== undefined),
  );
  if (!scene) return <Page drawing={told?.type === 'told' ? told.drawing : briefing?.drawing} {...props} />;
  const { title, text, drawing, character } = scene;
  return (
    <Page
      {...{ title, text, drawing }}

      opened="sceneEntered"
      speaker={character && <Speaker id={character} />}
      {...props}
    />
  );
}
