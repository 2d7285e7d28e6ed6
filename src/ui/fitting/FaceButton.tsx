import clsx from 'clsx';
import { type ReactNode, useState } from 'react';
import type { Character } from '../../engine/core/people';
import { Face, type FaceProps } from '../ink/Face';
import { Button } from '../kit/Button';
import { Modal } from '../kit/Modal';
import styles from './face-button.module.css';

const ON_A_PAGE = 24;
const PAGES = 10;

interface FaceChoiceProps {
  character: Character;
  className?: string;
  draw: (face: number) => ReactNode;
  onChoose: (face: number) => void;
}

function FacePicker({ character, draw, onChoose, onClose }: FaceChoiceProps & { onClose: () => void }): ReactNode {
  const [page, setPage] = useState(Math.floor(character.face / ON_A_PAGE));
  const choose = (face: number): void => {
    onChoose(face);
    onClose();
  };
  return (
    <Modal title={`A face for ${character.name}`} onClose={onClose}>
      <div className={styles.faces}>
        {Array.from({ length: ON_A_PAGE }, (_, index) => page * ON_A_PAGE + index).map((face) => (
          <button
            key={face}
            type="button"
            className={styles.face}
            aria-label={`Face ${face + 1}`}
            aria-pressed={face === character.face}
            onClick={() => choose(face)}
          >
            {draw(face)}
          </button>
        ))}
      </div>
      <Button onClick={() => setPage((page + 1) % PAGES)}>Other faces</Button>
    </Modal>
  );
}

/** A character's face, which opens a choice of others. */
export function FaceChoice(props: FaceChoiceProps): ReactNode {
  const { character, draw, className } = props;
  const [picking, setPicking] = useState(false);
  return (
    <>
      <button
        type="button"
        className={clsx(styles.face, className)}
        aria-label={`Change ${character.name}'s face`}
        onClick={() => setPicking(true)}
      >
        {draw(character.face)}
      </button>
      {picking && <FacePicker {...props} onClose={() => setPicking(false)} />}
    </>
  );
}

/** The same, with the faces that most games use. */
export function FaceButton({
  wears,
  side,
  ...choice
}: Omit<FaceChoiceProps, 'draw'> & Omit<FaceProps, 'face'>): ReactNode {
  return <FaceChoice {...choice} draw={(face) => <Face face={face} wears={wears} side={side} />} />;
}
