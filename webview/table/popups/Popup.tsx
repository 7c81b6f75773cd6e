import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { moveFocus } from '../../shared/focus';
import { clamp } from '../layout/geometry';
import type { Scene } from '../scene';

interface PopupProps {
  readonly scene: Scene;
  readonly kind: string;
  readonly role: 'menu' | 'dialog';
  readonly label: string;
  /** What a screen reader says after the label. */
  readonly description?: string;
  /** A selector for what it opens beside. Without one it is centred. */
  readonly anchor?: string;
  readonly above?: boolean;
  /** Puts it somewhere other than beside its anchor, unless it returns false. */
  readonly placeBy?: (popup: HTMLElement) => boolean;
  readonly children: ComponentChildren;
}

const GAP = 6;

function place(popup: HTMLElement, anchor: DOMRect | undefined, prefersAbove: boolean): void {
  const [width, height] = [popup.offsetWidth, popup.offsetHeight];
  const centre = anchor ? anchor.left + anchor.width / 2 : innerWidth / 2;
  let top = (innerHeight - height) / 2;
  if (anchor) {
    const [over, under] = [anchor.top - height - GAP, anchor.bottom + GAP];
    const isOver = over >= 0 && (prefersAbove || under + height > innerHeight);
    top = isOver ? over : under;
  }
  popup.style.left = `${clamp(centre - width / 2, GAP, innerWidth - width - GAP)}px`;
  popup.style.top = `${clamp(top, GAP, innerHeight - height - GAP)}px`;
}

/** Takes the focus, and closes on Tab or a press elsewhere. Its other keys are in `input/keys.ts`. */
export function Popup({
  scene,
  kind,
  role,
  label,
  description,
  anchor,
  above = false,
  placeBy,
  children,
}: PopupProps): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  const anchorElement = (): Element | null => (anchor ? document.querySelector(anchor) : null);
  useLayoutEffect(() => {
    if (!placeBy?.(ref.current!)) place(ref.current!, anchorElement()?.getBoundingClientRect(), above);
  }, [scene.layout]);
  useLayoutEffect(() => {
    const popup = ref.current!;
    const holdFocus = (): void => {
      if (!scene.hand.popup || popup.contains(document.activeElement)) return;
      moveFocus(
        popup.querySelector<HTMLElement>(':not(.menu) > [aria-checked="true"]') ??
          popup.querySelector('button'),
      );
    };
    holdFocus();
    const closeOnPress = ({ target }: Event): void => {
      const isInside = popup.contains(target as Node) || anchorElement()?.contains(target as Node);
      if (!isInside) scene.update({ popup: undefined });
    };
    document.addEventListener('pointerdown', closeOnPress, true);
    // The press that opens a popup goes on to focus what lies under it.
    document.addEventListener('focusin', holdFocus);
    return () => {
      document.removeEventListener('pointerdown', closeOnPress, true);
      document.removeEventListener('focusin', holdFocus);
    };
  }, []);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Tab') return;
    event.stopPropagation();
    event.preventDefault();
    scene.link.inTurn(() => scene.update({ popup: undefined }));
  };
  const semantics = role === 'menu' ? ({ role: 'menu' } as const) : ({ role: 'dialog' } as const);
  return (
    <div
      ref={ref}
      class={`popup floating ${kind}`}
      {...semantics}
      aria-label={label}
      aria-description={description}
      onKeyDown={onKeyDown}
    >
      {children}
    </div>
  );
}
