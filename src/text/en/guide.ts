import { cardOf } from '../../engine/cards';
import { the } from './grammar';

const SEVEN = cardOf(7, 'C');
const EIGHT = cardOf(8, 'C');

export const guide = {
  title: 'How to play Crescent',
  lead: 'Two decks, every card face up, and nothing left to chance after the deal. Move every card from the sixteen fans to the eight foundations.',
  start: 'Start the first lesson',
  play: 'Go to the table',
  table: 'A new game: sixteen fans of six cards lie along a crescent, around eight foundations.',
  lessons: 'Learn by playing',
  lessonsNote:
    'Each shows you a few moves, then lets you solve a small position. They touch neither your game nor your statistics.',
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
    anchor: 'anchor',
    notAnchor: 'not an anchor',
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
        `Here both take ${the(SEVEN)}, but only on the up foundation can ${the(EIGHT)} follow at once.`,
      ],
      picture:
        'Clubs are built up to the six and down to the eight. The seven lies on an eight in a fan, and can go to either foundation.',
    },
    slide: {
      title: 'Slide the meeting point',
      paragraphs: [
        'When the foundations of a suit meet, as at 6|7, the top card of either can cross to the other. That is a transfer.',
        'Repeat it to slide the meeting point anywhere from A|2 to Q|K, and make room for any card of that suit. Playing that card ends the sliding.',
      ],
      picture:
        'Hearts meet at six and seven. After three transfers they meet at nine and ten, and the up foundation needs a ten.',
    },
    takingBack: {
      title: 'Take a card back, or undo',
      paragraphs: [
        'The top card of a foundation may return to a fan that accepts it. There it can hold a card that has nowhere else to go.',
        'Undo takes back any move, and gives a rotation back too.',
      ],
      picture: 'The five of spades goes from its foundation onto the six of spades in a fan.',
    },
    anchor: {
      title: 'Keep an anchor for last',
      paragraphs: [
        'The last card of a suit to reach a foundation is always an ace or a king with none of its suit beneath it. Such a card is an anchor.',
        'Only the deal or a rotation can make one. Before your last rotation, see that every suit will have one; then leave it until the end.',
      ],
      picture:
        'Two fans end in the king of hearts. One has only a spade and a club beneath it, and is an anchor. The other has the four of hearts beneath it, and is not.',
    },
  },
  checksTitle: 'Five checks before you rotate',
  checks: [
    'Which card does each foundation need? Does one lie at the bottom of a fan?',
    'Where a card can go two ways, which one lets the card beneath it follow at once?',
    'Is there a king-ace link still to use?',
    'Would this move empty a fan that you still need?',
    'Where one foundation blocks the other, does passing cards between them help?',
  ],
  checksNote: 'The coach makes these checks on the table, and shows the one that matters most.',
  helpTitle: 'Help at the table',
  help: [
    [
      'See what is needed',
      'With the coach on, a folded corner marks each card in the fans that a foundation needs next.',
    ],
    ['Follow one suit', 'Point at a foundation: its suit stands out, and a pin marks its anchors.'],
    [
      'Two kinds of help',
      'Hint shows a move. Review looks back over your game for where the win slipped away.',
    ],
    [
      'After a loss',
      'A lost game offers Review, and Rewind to a win, which goes back to a position that can be won.',
    ],
    ['Start again, or play without the coach', "Restart and the Coach switch are in the table's menus."],
    [
      'Aim for fewer rotations',
      'When a deal can be won with 1 rotation, and no better win is known, the table says Par 1.',
    ],
  ],
  movingTitle: 'How to move',
  gestures: {
    move: ['Move a card', 'Drag it, or click it and then click where it should go.'],
    home: ['Play to a foundation', 'Double-click or right-click the card. If both take it, you choose.'],
    run: [
      'Move several cards (a run)',
      'Where cards in sequence lie on top of a fan, drag the deepest that you want, or click it and then its place. The top card goes first, so they arrive reversed.',
    ],
    chain: [
      'Play all that follows (a chain)',
      'Shift+double-click a card: all that its foundation can then take follows, up to a choice or a last anchor. After a plain play, a green mark offers the rest.',
    ],
    slide: [
      'Slide a meeting point',
      'Click the handle above the pair. Or drop a card that fits after a slide, and the table does both.',
    ],
    preview: [
      'Preview a rotation',
      'Point at Rotate: a star marks each card that could then go to a foundation. Looking costs nothing.',
    ],
  },
  keys: {
    arrows: 'Go from pile to pile',
    lift: 'Pick up, put down',
    run: 'Pick up a run',
    chain: 'Play a chain',
    rotate: 'Rotate',
    preview: 'Preview a rotation',
    undo: 'Undo',
    hint: 'Hint',
    coach: 'Coach on or off',
    all: 'All the keys',
  },
  space: 'Space',
};
