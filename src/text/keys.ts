import type { Catalog } from './language';

const en = {
  title: 'Keys',
  close: 'Close',
  space: 'Space',
  enter: 'Enter',
  rebind: 'These are the defaults. Change them in Keyboard Shortcuts.',
  mouse:
    'Drag a card, or click it and then its place. A double click or a right click plays it to a foundation.',
  does: {
    arrows: 'Go from pile to pile',
    choose: 'Pick up, or put down',
    nextPlace: 'Go to the next place for the card',
    home: 'Play to a foundation',
    slide: 'Slide the meeting point',
    cancel: 'Cancel',
    readPile: 'Read out this pile',
    readNeeded: 'Read out the needed cards',
    readTops: 'Read out the top cards',
    readBottoms: 'Read out the bottom cards',
    keys: 'Show these keys',
    rotate: 'Rotate the fans',
    previewRotation: 'Preview the rotation',
    undo: 'Undo',
    redo: 'Redo',
    hint: 'Hint; again to play it',
    toggleCoach: 'Coach on or off',
    playMove: 'List the legal moves',
    finish: 'Finish',
    newDeal: 'New deal',
  },
};

const it: typeof en = {
  title: 'Tasti',
  close: 'Chiudi',
  space: 'Spazio',
  enter: 'Invio',
  rebind: 'Sono i tasti predefiniti: puoi cambiarli nelle scorciatoie da tastiera.',
  mouse:
    'Trascina una carta, oppure fai clic su di essa e poi sulla destinazione. Con un doppio clic o un clic destro va su una base.',
  does: {
    arrows: "Passa da una pila all'altra",
    choose: 'Prendi o posa la carta',
    nextPlace: 'Vai alla prossima destinazione',
    home: 'Gioca su una base',
    slide: "Sposta il punto d'incontro",
    cancel: 'Lascia la carta o chiudi',
    readPile: 'Leggi questa pila',
    readNeeded: 'Leggi le carte che servono',
    readTops: 'Leggi le carte in cima',
    readBottoms: 'Leggi le carte in fondo',
    keys: 'Mostra questi tasti',
    rotate: 'Ruota i ventagli',
    previewRotation: 'Anteprima della rotazione',
    undo: 'Annulla',
    redo: 'Ripeti',
    hint: 'Suggerisci; di nuovo per giocare',
    toggleCoach: "Attiva o disattiva l'allenatore",
    playMove: 'Elenca le mosse possibili',
    finish: 'Concludi',
    newDeal: 'Nuova partita',
  },
};

export type KeyName = keyof typeof en.does;
export const keyWords: Catalog<typeof en> = { en, it };
