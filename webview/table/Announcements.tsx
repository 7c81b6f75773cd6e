import type { JSX } from 'preact';
import { capitalise } from '../../src/text/language';
import { names, spoken } from '../../src/text/names';
import type { Scene } from './scene';

/** Where both regions change at once, a screen reader reads them in this order. */
export const Announcements = ({ scene: { announcements, language } }: { scene: Scene }): JSX.Element => (
  <>
    {[announcements.action, announcements.answer].map((own) => (
      <div class="visually-hidden" role="status" aria-live="polite" aria-atomic="true">
        {own && (
          <p key={own.serial} data-serial={own.serial}>
            {capitalise(spoken(own.text, names[language]))}
            {/* Orca drops a text that is the same as the last. */}
            {own.serial % 2 === 1 && '\u00a0'}
          </p>
        )}
      </div>
    ))}
  </>
);
