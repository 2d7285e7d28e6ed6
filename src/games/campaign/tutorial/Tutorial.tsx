import type { ReactNode } from 'react';
import { addressOf } from '../../../store/screen';
import { ButtonLink } from '../../../ui/kit/Button';
import { Splash } from '../../../ui/kit/Splash';

export default function Tutorial(): ReactNode {
  return (
    <Splash>
      <h1>Tutorial</h1>
      <ButtonLink href={addressOf('home')}>Home</ButtonLink>
    </Splash>
  );
}
