import { parseCard, type Card } from '../engine/cards';
import type { Pile } from '../engine/piles';
import { capitalise, type Catalog } from './language';
import * as grammar from './names';

/** The grammar of `names`, for cards given in the notation: `the('9D')`. */
const byName =
  (phrase: (card: Card) => string) =>
  (name: string): string =>
    phrase(parseCard(name)!);
const the = byName(grammar.the);
const il = byName(grammar.il);
const sul = byName(grammar.sul);
const al = byName(grammar.al);
const The = (name: string): string => capitalise(the(name));
const Il = (name: string): string => capitalise(il(name));

const en = {
  playHome: (card: Card, to: Pile): string =>
    `The way is clear: every card can now go home. Play ${grammar.the(card)} to ${grammar.thePile(to)}.`,
  elsewhere: 'The rules allow this, but the lesson goes another way. No harm done: Undo takes you back.',
  lessons: {
    basics: {
      title: 'First moves',
      cues: {
        up: `This game is nearly over: you win when every card is on a foundation. An up foundation builds from ace to king: drag ${the('TH')} onto ${the('9H')}.`,
        down: `Each suit also has a down foundation, from king to ace. Click ${the('AS')}, then click ${the('2S')}.`,
        park: `${The('QH')} covers ${the('JH')}, which you need. A fan takes the same suit, one rank higher or lower: move ${the('QH')} onto ${the('KH')}.`,
        doubleClick: `Now ${the('JH')} is free. Double-click it to send it to its foundation.`,
        wrongWay: `Legal, but now ${the('JH')} is buried for good. Undo takes it back: move ${the('QH')} onto ${the('KH')} instead.`,
      },
      summary:
        'That is the game: build each suit up and down, and move cards between the fans to reach the ones you need.',
    },
    twoPlaces: {
      title: 'Two places for one card',
      cues: {
        choose: `Both clubs foundations take ${the('7C')}. Which one also takes ${the('8C')} beneath it? Double-click ${the('7C')} and choose.`,
        follows: `With ${the('7C')} on the up foundation, ${the('8C')} follows at once. Play it.`,
        followsToo: `And ${the('9C')} follows too. Play it.`,
        wentDown: `Just as legal, but ${the('8C')} cannot follow at once: neither foundation needs an eight. Undo takes it back; try the up foundation.`,
      },
      summary:
        'When both foundations take a card, the choice is yours. Look at the card beneath it, and pick the side that lets it follow.',
    },
    kingAce: {
      title: 'The king-ace link',
      cues: {
        link: `${The('KD')} covers ${the('QD')}, which you need. On the fans, king and ace are neighbours: move ${the('KD')} onto ${the('AD')}.`,
        freed: `The link has freed ${the('QD')}. Play it to the up foundation.`,
        wrongWay: `The link does work both ways, but now ${the('QD')} is buried for good. Undo takes it back: move the king onto the ace instead.`,
      },
      summary:
        'On the fans a king goes on an ace of its suit, and an ace on a king. Look for that link whenever you seem stuck.',
    },
    closingFan: {
      title: 'The fan that closes',
      cues: {
        wait: `${The('KS')} could go home, but an emptied fan closes for good. Use it first: park ${the('AS')} on it, to free ${the('2S')}.`,
        freed: `The fan stayed open, and ${the('2S')} is free. Play it to the down foundation.`,
        closed: `That fan has closed, so ${the('AS')} has nowhere to go and ${the('2S')} is trapped. Undo takes it back: park the ace on the king first.`,
      },
      summary:
        'An emptied fan never takes a card again. Before you move its last card, ask whether you still need it as a place to park.',
    },
    rotation: {
      title: 'Predicting a rotation',
      cues: {
        preview: `A rotation brings each fan's gold bottom card to the top. Point at Rotate or press P for a preview. It would bury ${the('TC')}, so play that first.`,
        rotate: `No card can move. But the foundations need ${the('JC')} and ${the('3D')}, and both lie at the bottom of a fan: now is the time to press Rotate.`,
        risen: `${The('JC')} has come to the top, and the other cards have kept their order. Play it.`,
        risenToo: `Every fan turned at once, so ${the('3D')} is free too. Play it.`,
        tooSoon: `Too soon: ${the('JC')} now buries ${the('TC')}, and no rotation is left. Undo takes it back, rotation and all.`,
      },
      summary:
        'Nothing is shuffled, so you can plan every rotation: read the bottom cards, and first play what it would bury. A standard game has three.',
    },
    slide: {
      title: 'Sliding the meeting point',
      cues: {
        transfer: `Neither top card of the fans fits yet. But the hearts foundations meet, at 6|7, so their cards can cross over: move ${the('7H')} onto ${the('6H')}.`,
        slide: `Each transfer moves the meeting point by one rank. To make room for ${the('TH')}, click the handle above the pair and slide to 9|10.`,
        fits: `Now a foundation needs ${the('TH')} that waits in the fan. Play it.`,
        follows: `That uncovered ${the('JH')}, and the up foundation takes it. Play it.`,
      },
      summary:
        'Foundations that meet can make room for any card of their suit. A shortcut: drop the card on one, and the table slides for you.',
    },
  },
};

const it: typeof en = {
  playHome: (card, to) =>
    `La strada è libera: ora tutte le carte possono andare in base. Gioca ${grammar.il(card)} ${grammar.sulPile(to)}.`,
  elsewhere:
    "Le regole lo permettono, ma la lezione segue un'altra strada. Niente paura: con Annulla torni indietro.",
  lessons: {
    basics: {
      title: 'Le prime mosse',
      cues: {
        up: `La partita è quasi finita: vinci quando tutte le carte sono sulle basi. Una base crescente va dall'asso al re: trascina ${il('TH')} ${sul('9H')}.`,
        down: `Ogni seme ha anche una base decrescente, dal re all'asso. Fai clic ${sul('AS')} e poi ${sul('2S')}.`,
        park: `${Il('QH')} copre ${il('JH')}, che ti serve. Un ventaglio accetta lo stesso seme, un valore sopra o sotto: sposta ${il('QH')} ${sul('KH')}.`,
        doubleClick: `Ora ${il('JH')} è libero. Mandalo in base con un doppio clic.`,
        wrongWay: `Si può fare, ma ora ${il('JH')} è sepolto per sempre. Torna indietro con Annulla e sposta invece ${il('QH')} ${sul('KH')}.`,
      },
      summary:
        'Il gioco è questo: costruisci ogni seme nei due sensi e sposta le carte tra i ventagli per liberare quelle che ti servono.',
    },
    twoPlaces: {
      title: 'Due posti per una carta',
      cues: {
        choose: `${Il('7C')} va su entrambe le basi di fiori. Quale accetta anche ${il('8C')} che sta sotto? Fai doppio clic ${sul('7C')} e scegli.`,
        follows: `Con ${il('7C')} sulla base crescente, ${il('8C')} lo segue subito. Giocalo.`,
        followsToo: `E segue anche ${il('9C')}. Giocalo.`,
        wentDown: `Si può fare, ma ${il('8C')} non segue subito: a nessuna base serve un otto. Torna indietro con Annulla e prova la base crescente.`,
      },
      summary:
        'Quando una carta va su entrambe le basi, la scelta è tua. Guarda quella che sta sotto e scegli la base su cui può seguirla.',
    },
    kingAce: {
      title: 'Il legame tra re e asso',
      cues: {
        link: `${Il('KD')} copre ${il('QD')}, che ti serve. Sui ventagli re e asso sono vicini: sposta ${il('KD')} ${sul('AD')}.`,
        freed: `Il legame ha liberato ${il('QD')}. Giocala sulla base crescente.`,
        wrongWay: `Il legame vale nei due sensi, ma ora ${il('QD')} è sepolta per sempre. Torna indietro con Annulla e sposta invece il re sull'asso.`,
      },
      summary:
        "Sui ventagli il re va sull'asso dello stesso seme, e l'asso sul re. Cerca questo legame ogni volta che non vedi mosse.",
    },
    closingFan: {
      title: 'Il ventaglio che si chiude',
      cues: {
        wait: `${Il('KS')} può andare in base, ma un ventaglio svuotato si chiude per sempre. Prima sfruttalo: appoggiaci ${il('AS')} per liberare ${il('2S')}.`,
        freed: `Il ventaglio è rimasto aperto e ${il('2S')} è libero. Giocalo sulla base decrescente.`,
        closed: `Il ventaglio si è chiuso: ${il('AS')} non ha dove andare e ${il('2S')} è in trappola. Torna indietro con Annulla e appoggia prima l'asso sul re.`,
      },
      summary:
        "Un ventaglio svuotato non accetta più carte. Prima di togliere l'ultima, chiediti se ti serve ancora come appoggio.",
    },
    rotation: {
      title: 'Prevedere una rotazione',
      cues: {
        preview: `La rotazione porta in cima la carta dorata in fondo a ogni ventaglio. Punta Ruota o premi P per l'anteprima: coprirebbe ${il('TC')}. Giocalo prima.`,
        rotate: `Nessuna carta può muoversi. Ma alle basi servono ${il('JC')} e ${il('3D')}, entrambi in fondo a un ventaglio: è il momento di premere Ruota.`,
        risen: `${Il('JC')} è salito in cima e le altre carte sono rimaste nello stesso ordine. Giocalo.`,
        risenToo: `I ventagli ruotano tutti insieme, quindi è libero anche ${il('3D')}. Giocalo.`,
        tooSoon: `Troppo presto: ora ${il('JC')} copre ${il('TC')} e non restano rotazioni. Con Annulla torni indietro e recuperi la rotazione.`,
      },
      summary:
        'Nulla si mescola, quindi ogni rotazione si può prevedere: leggi le carte in fondo e gioca prima ciò che coprirebbe. Di norma ne hai tre.',
    },
    slide: {
      title: "Spostare il punto d'incontro",
      cues: {
        transfer: `Dai ventagli per ora non si gioca nulla. Ma le basi di cuori si incontrano, a 6|7, e possono passarsi le carte: sposta ${il('7H')} ${sul('6H')}.`,
        slide: `Ogni trasferimento sposta di un valore il punto d'incontro. Per fare posto ${al('TH')}, fai clic sulla maniglia sopra le basi e scorri fino a 9|10.`,
        fits: `Ora a una base serve proprio ${il('TH')} che aspetta nel ventaglio. Giocalo.`,
        follows: `Hai scoperto ${il('JH')}, e la base crescente lo accetta. Giocalo.`,
      },
      summary:
        'Due basi che si incontrano possono fare posto a ogni carta del loro seme. Scorciatoia: trascina la carta su una base e il tavolo scorre da sé.',
    },
  },
};

export type CueName<Id extends keyof typeof en.lessons> = keyof (typeof en.lessons)[Id]['cues'] & string;

export const lessonWords: Catalog<typeof en> = { en, it };
