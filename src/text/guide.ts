import { cardOf } from '../engine/cards';
import type { Catalog } from './language';
import { il, the } from './names';

const SEVEN = cardOf(7, 'C');
const EIGHT = cardOf(8, 'C');

const en = {
  title: 'How to play Crescent',
  lead: 'Two decks, every card face up, and nothing left to chance after the deal. Move every card from the sixteen fans to the eight foundations.',
  start: 'Start the first lesson',
  play: 'Go to the table',
  table: 'A new game: sixteen fans of six cards lie along a crescent, around eight foundations.',
  lessons: 'Learn by playing',
  lessonsNote: 'A few moves each. They touch neither your game nor your statistics.',
  lesson: (number: number): string => `Lesson ${number}`,
  tryLesson: (title: string): string => `Try it: ${title}`,
  labels: {
    fans: '16 fans',
    foundations: '8 foundations',
    up: 'up',
    down: 'down',
    closed: 'closed',
    before: 'before',
    after: 'after',
    fan: 'fan',
    foundation: 'foundation',
  },
  rulesTitle: 'The rules',
  /** Each `picture` tells what the illustration shows, for those who cannot see it. */
  rules: {
    foundations: {
      title: 'Build each suit up and down',
      paragraphs: [
        'Each suit has two foundations. One builds up from the ace to the king, the other down from the king to the ace, one rank at a time.',
        'Fill all eight and you win. The aces and kings that start them never move.',
      ],
      picture: 'Hearts build ace, two, three and on to the king; and king, queen, jack and on to the ace.',
    },
    fans: {
      title: 'Move the top card of a fan',
      paragraphs: [
        'Only the top card of a fan moves, one card at a time. It goes to a foundation that needs it, or onto a fan that shows the same suit, one rank higher or lower.',
        'A fan can grow to any length.',
      ],
      picture: 'The nine of diamonds can go onto the eight of diamonds or onto the ten of diamonds.',
    },
    kingAce: {
      title: 'King and ace are neighbours',
      paragraphs: [
        'On the fans, and only there, a king goes on an ace of its suit and an ace on a king.',
        'The second ace and king of each suit are ordinary cards.',
      ],
      picture: 'The king of spades and the ace of spades top two fans. Either can go onto the other.',
    },
    closing: {
      title: 'An emptied fan closes',
      paragraphs: [
        'Nothing can be put where a fan was. Each fan that you empty is one place fewer to park a card.',
      ],
      picture: 'The last card has left a fan. The five of clubs cannot go to its place.',
    },
    rotation: {
      title: 'You have three rotations',
      paragraphs: [
        'A rotation moves the bottom card of every fan to its top. The others keep their order: nothing is shuffled, so you can see what is coming.',
        'Use them whenever you like. A setting gives you more, or fewer.',
      ],
      picture:
        'From bottom to top, a fan holds the four of clubs, the jack of diamonds and the nine of spades. After a rotation it holds the jack, the nine and the four.',
    },
    twoPlaces: {
      title: 'Two places for one card',
      paragraphs: [
        'When both foundations take a card, you choose.',
        `Here both take ${the(SEVEN)}, but only on the up foundation does ${the(EIGHT)} follow at once.`,
      ],
      picture:
        'Clubs are built up to the six and down to the eight. The seven lies on an eight in a fan, and can go to either foundation.',
    },
    slide: {
      title: 'Slide the meeting point',
      paragraphs: [
        'When the foundations of a suit meet, as at 6|7, the top card of either can cross to the other. That is a transfer.',
        'Repeat it to slide the meeting point anywhere from A|2 to Q|K, and make room for any card of that suit.',
      ],
      picture:
        'Hearts meet at six and seven. After three transfers they meet at nine and ten, and the up foundation needs a ten.',
    },
    takingBack: {
      title: 'Take a card back, or undo',
      paragraphs: [
        'The top card of a foundation may return to a fan that accepts it.',
        'Undo takes back any move, and gives a rotation back too.',
      ],
      picture: 'The five of spades goes from its foundation onto the six of spades in a fan.',
    },
  },
  checksTitle: 'Five checks before you rotate',
  checks: [
    'Which card does each foundation need? Does one lie at the bottom of a fan?',
    'Where a card can go two ways, which foundation also takes the card beneath it?',
    'Is there a king-ace link still to use?',
    'Would this move empty a fan that you still need?',
    'Where one foundation blocks the other, does a transfer help?',
  ],
  checksNote: 'The coach makes these checks for you, on the table.',
  anchorTitle: 'Keep an anchor for last',
  anchor:
    'The last card of a suit to go home is an anchor: an ace or a king with none of its suit beneath it. Only the deal or a rotation can put one there. Before your last rotation, see that every suit will have one; then leave it until the end.',
  movingTitle: 'How to move',
  gestures: {
    move: ['Move a card', 'Drag it, or click it and then click where it should go.'],
    home: ['Play to a foundation', 'Double-click or right-click the card. If both take it, you choose.'],
    slide: [
      'Slide a meeting point',
      'Click the handle above the pair. Or drop a card that fits after a slide, and the table does both.',
    ],
    preview: ['Preview a rotation', 'Point at Rotate. Looking costs nothing.'],
  },
  keys: {
    arrows: 'Go from pile to pile',
    lift: 'Pick up, put down',
    rotate: 'Rotate',
    preview: 'Preview a rotation',
    undo: 'Undo',
    hint: 'Hint',
    coach: 'Coach on or off',
    all: 'All the keys',
  },
  space: 'Space',
};

const it: typeof en = {
  title: 'Come si gioca a Crescent',
  lead: 'Due mazzi, tutte le carte scoperte: dopo la distribuzione niente è lasciato al caso. Porta ogni carta dai sedici ventagli alle otto basi.',
  start: 'Inizia la prima lezione',
  play: 'Vai al tavolo',
  table: 'Una nuova partita: sedici ventagli di sei carte disposti a mezzaluna, intorno a otto basi.',
  lessons: 'Impara giocando',
  lessonsNote: 'Poche mosse ciascuna. Le lezioni non toccano né la tua partita né le statistiche.',
  lesson: (number) => `Lezione ${number}`,
  tryLesson: (title) => `Prova: ${title}`,
  labels: {
    fans: '16 ventagli',
    foundations: '8 basi',
    up: 'crescente',
    down: 'decrescente',
    closed: 'chiuso',
    before: 'prima',
    after: 'dopo',
    fan: 'ventaglio',
    foundation: 'base',
  },
  rulesTitle: 'Le regole',
  rules: {
    foundations: {
      title: 'Costruisci ogni seme nei due sensi',
      paragraphs: [
        "Ogni seme ha due basi. Quella crescente va dall'asso al re, quella decrescente dal re all'asso, un valore alla volta.",
        'Completale tutte e otto e hai vinto. Gli assi e i re che le aprono non si muovono mai.',
      ],
      picture:
        "I cuori salgono con asso, due, tre, fino al re; e scendono con re, donna, fante, fino all'asso.",
    },
    fans: {
      title: 'Muovi la carta in cima a un ventaglio',
      paragraphs: [
        'Di un ventaglio si muove solo la carta in cima, una alla volta. Va su una base a cui serve, oppure su un ventaglio che mostra lo stesso seme, un valore sopra o sotto.',
        'Un ventaglio può allungarsi senza limiti.',
      ],
      picture: "Il nove di quadri può andare sull'otto di quadri o sul dieci di quadri.",
    },
    kingAce: {
      title: 'Re e asso sono vicini',
      paragraphs: [
        "Sui ventagli, e solo lì, il re va sull'asso dello stesso seme e l'asso sul re.",
        'Il secondo asso e il secondo re di ogni seme sono carte come le altre.',
      ],
      picture:
        "Il re di picche e l'asso di picche sono in cima a due ventagli. Ciascuno può andare sull'altro.",
    },
    closing: {
      title: 'Un ventaglio svuotato si chiude',
      paragraphs: [
        "Dove c'era un ventaglio non si può mettere nulla. Ogni ventaglio che svuoti è un posto in meno dove appoggiare una carta.",
      ],
      picture: "L'ultima carta ha lasciato un ventaglio. Il cinque di fiori non può prenderne il posto.",
    },
    rotation: {
      title: 'Hai tre rotazioni',
      paragraphs: [
        'La rotazione (o rimescolamento) porta in cima la carta in fondo a ogni ventaglio. Le altre restano nello stesso ordine, quindi sai già che cosa arriva.',
        'Usale quando vuoi. Puoi cambiarne il numero nelle impostazioni.',
      ],
      picture:
        'Dal fondo alla cima, un ventaglio contiene il quattro di fiori, il fante di quadri e il nove di picche. Dopo la rotazione contiene il fante, il nove e il quattro.',
    },
    twoPlaces: {
      title: 'Due posti per una carta',
      paragraphs: [
        'Quando una carta va su entrambe le basi, scegli tu.',
        `Qui ${il(SEVEN)} va su tutte e due, ma solo sulla crescente ${il(EIGHT)} lo segue subito.`,
      ],
      picture:
        "I fiori sono saliti fino al sei e scesi fino all'otto. In un ventaglio il sette copre un otto, e può andare su entrambe le basi.",
    },
    slide: {
      title: "Sposta il punto d'incontro",
      paragraphs: [
        "Quando le basi di un seme si incontrano, per esempio a 6|7, la carta in cima all'una può passare sull'altra: è un trasferimento.",
        "Ripetilo per spostare il punto d'incontro dove vuoi, da A|2 a Q|K, e fare posto a qualsiasi carta di quel seme.",
      ],
      picture:
        'I cuori si incontrano tra il sei e il sette. Dopo tre trasferimenti si incontrano tra il nove e il dieci, e alla base crescente serve un dieci.',
    },
    takingBack: {
      title: 'Riprendi una carta, o annulla',
      paragraphs: [
        'La carta in cima a una base può tornare su un ventaglio che la accetta.',
        'Con Annulla ritiri qualsiasi mossa, e recuperi anche le rotazioni.',
      ],
      picture: 'Il cinque di picche passa dalla sua base al sei di picche in un ventaglio.',
    },
  },
  checksTitle: 'Cinque controlli prima di ruotare',
  checks: [
    "Quale carta serve a ciascuna base? Ce n'è una in fondo a un ventaglio?",
    'Se una carta ha due posti, quale base accetta anche quella che sta sotto?',
    "C'è ancora un legame tra re e asso da sfruttare?",
    'Questa mossa svuota un ventaglio che ti serve ancora?',
    "Dove una base blocca l'altra, un trasferimento può aiutare?",
  ],
  checksNote: "L'allenatore fa questi controlli per te, direttamente sul tavolo.",
  anchorTitle: 'Tieni per ultimo un asso o un re',
  anchor:
    "L'ultima carta di un seme ad andare in base è un asso o un re senza carte dello stesso seme sotto. Solo la distribuzione o una rotazione possono metterlo lì. Prima dell'ultima rotazione controlla che ogni seme ne avrà uno, poi non toccarlo fino alla fine.",
  movingTitle: 'Come muovere le carte',
  gestures: {
    move: ['Muovere una carta', 'Trascinala, oppure fai clic sulla carta e poi sulla destinazione.'],
    home: ['Giocare su una base', 'Doppio clic o clic destro sulla carta. Se va su entrambe, scegli tu.'],
    slide: [
      "Spostare un punto d'incontro",
      'Fai clic sulla maniglia sopra le due basi. Oppure trascinaci una carta, e il tavolo le fa posto da sé.',
    ],
    preview: [
      "Vedere l'anteprima di una rotazione",
      'Porta il puntatore su Ruota. Guardare non costa nulla.',
    ],
  },
  keys: {
    arrows: "Passa da una pila all'altra",
    lift: 'Prendi, posa',
    rotate: 'Ruota',
    preview: 'Anteprima della rotazione',
    undo: 'Annulla',
    hint: 'Suggerimento',
    coach: "Attiva o disattiva l'allenatore",
    all: 'Tutti i tasti',
  },
  space: 'Spazio',
};

export type GuideWords = typeof en;
export type RuleName = keyof GuideWords['rules'];

export const guideWords: Catalog<GuideWords> = { en, it };
