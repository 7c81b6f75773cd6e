import { cardOf } from '../../engine/cards';
import type * as en from '../en';
import { il } from './grammar';

const SEVEN = cardOf(7, 'C');
const EIGHT = cardOf(8, 'C');

export const guide: typeof en.guide = {
  title: 'Come si gioca a Crescent',
  lead: 'Due mazzi, tutte le carte scoperte: dopo la distribuzione niente è lasciato al caso. Porta ogni carta dai sedici ventagli alle otto basi.',
  start: 'Inizia la prima lezione',
  play: 'Vai al tavolo',
  table: 'Una nuova partita: sedici ventagli di sei carte disposti a mezzaluna, intorno a otto basi.',
  lessons: 'Impara giocando',
  lessonsNote:
    'Poche mosse guidate, poi una piccola posizione da risolvere. Le lezioni non toccano né la tua partita né le statistiche.',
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
    anchor: 'àncora',
    notAnchor: "non è un'àncora",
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
        `Qui ${il(SEVEN)} va su tutte e due, ma solo sulla crescente ${il(EIGHT)} può seguirlo subito.`,
      ],
      picture:
        "I fiori sono saliti fino al sei e scesi fino all'otto. In un ventaglio il sette copre un otto, e può andare su entrambe le basi.",
    },
    slide: {
      title: "Sposta il punto d'incontro",
      paragraphs: [
        "Quando le basi di un seme si incontrano, per esempio a 6|7, la carta in cima all'una può passare sull'altra: è un trasferimento.",
        "Ripetilo per spostare il punto d'incontro dove vuoi, da A|2 a Q|K, e fare posto a qualsiasi carta di quel seme. Giocata quella carta, le basi non scorrono più.",
      ],
      picture:
        'I cuori si incontrano tra il sei e il sette. Dopo tre trasferimenti si incontrano tra il nove e il dieci, e alla base crescente serve un dieci.',
    },
    takingBack: {
      title: 'Riprendi una carta, o annulla',
      paragraphs: [
        'La carta in cima a una base può tornare su un ventaglio che la accetta. Lì può fare da appoggio a una carta che non ha dove andare.',
        'Con Annulla ritiri qualsiasi mossa, e recuperi anche le rotazioni.',
      ],
      picture: 'Il cinque di picche passa dalla sua base al sei di picche in un ventaglio.',
    },
    anchor: {
      title: "Tieni un'àncora per la fine",
      paragraphs: [
        "L'ultima carta di un seme ad andare sulle basi è sempre un asso o un re senza carte dello stesso seme sotto. Una carta così si chiama àncora.",
        "Solo la distribuzione o una rotazione possono crearne una. Prima dell'ultima rotazione controlla che ne resti una a ogni seme, poi non toccarla fino alla fine.",
      ],
      picture:
        "Due ventagli hanno in cima il re di cuori. Uno ha sotto solo picche e fiori, ed è un'àncora. L'altro ha sotto il quattro di cuori, e non lo è.",
    },
  },
  checksTitle: 'Cinque controlli prima di ruotare',
  checks: [
    "Quale carta serve a ciascuna base? Ce n'è una in fondo a un ventaglio?",
    'Se una carta ha due posti, su quale base può seguirla subito quella che sta sotto?',
    "C'è ancora un legame tra re e asso da sfruttare?",
    'Questa mossa svuota un ventaglio che ti serve ancora?',
    "Dove una base blocca l'altra, può servire passare carte dall'una all'altra?",
  ],
  checksNote: "L'allenatore fa questi controlli sul tavolo e ti mostra quello che conta di più.",
  helpTitle: 'Gli aiuti al tavolo',
  help: [
    [
      'Vedere che cosa serve',
      "Con l'allenatore attivo, un angolo piegato segna nei ventagli ogni carta che una base aspetta.",
    ],
    [
      'Seguire un seme',
      'Porta il puntatore su una base: il suo seme risalta e una puntina ne segna le àncore.',
    ],
    [
      'Due tipi di aiuto',
      'Suggerisci mostra una mossa. Analizza ripercorre la partita e cerca dove è sfuggita la vittoria.',
    ],
    [
      'Dopo una sconfitta',
      'Una partita persa offre Analizza e «Torna a dove vincevi», che ti riporta a una posizione in cui si può vincere.',
    ],
    ["Ricominciare, o giocare senza l'allenatore", 'Trovi Ricomincia e Allenatore nei menu del tavolo.'],
    [
      'Usare meno rotazioni',
      'Se una partita si può vincere con 1 rotazione e non si conosce di meglio, il tavolo indica Par 1.',
    ],
  ],
  movingTitle: 'Come muovere le carte',
  gestures: {
    move: ['Muovere una carta', 'Trascinala, oppure fai clic sulla carta e poi sulla destinazione.'],
    home: ['Giocare su una base', 'Doppio clic o clic destro sulla carta. Se va su entrambe, scegli tu.'],
    run: [
      'Muovere più carte (una scala)',
      'Se in cima a un ventaglio ci sono carte consecutive, trascina la più profonda che vuoi spostare, oppure fai clic su quella e poi sulla destinazione. Parte per prima la carta in cima, quindi arrivano in ordine inverso.',
    ],
    chain: [
      'Giocare tutte le carte che seguono (una catena)',
      "Maiusc e doppio clic su una carta: la seguono tutte quelle che la sua base accetta, fino a una scelta o all'ultima àncora. Dopo una mossa normale, un segno verde offre il resto.",
    ],
    slide: [
      "Spostare un punto d'incontro",
      'Fai clic sulla maniglia sopra le due basi. Oppure trascinaci una carta, e il tavolo le fa posto da sé.',
    ],
    preview: [
      "Vedere l'anteprima di una rotazione",
      'Porta il puntatore su Ruota: una stella indica le carte che potrebbero poi andare sulle basi. Guardare non costa nulla.',
    ],
  },
  keys: {
    arrows: "Passa da una pila all'altra",
    lift: 'Prendi, posa',
    run: 'Prendi una scala',
    chain: 'Gioca una catena',
    rotate: 'Ruota',
    preview: 'Anteprima della rotazione',
    undo: 'Annulla',
    hint: 'Suggerimento',
    coach: "Attiva o disattiva l'allenatore",
    all: 'Tutti i tasti',
  },
  space: 'Spazio',
};
