import type * as en from '../en';

export const keys: typeof en.keys = {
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
    nudge: 'Indizio: solo il prossimo obiettivo',
    toggleCoach: "Attiva o disattiva l'allenatore",
    playMove: 'Elenca le mosse possibili',
    finish: 'Concludi',
    newDeal: 'Nuova partita',
  },
};
