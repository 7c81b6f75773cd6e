import type { Card } from '../../engine/cards';
import type { Pile } from '../../engine/piles';
import { byName } from '../cards';
import { capitalise } from '../formats';
import * as grammar from './grammar';

const the = byName(grammar.the);
const The = (name: string): string => capitalise(the(name));

export const lessons = {
  playHome: (card: Card, to: Pile): string =>
    `The way is clear: every card can now go to a foundation. Play ${grammar.the(card)} to ${grammar.thePile(to)}.`,
  elsewhere: 'The rules allow this, but the lesson goes another way. No harm done: Undo takes you back.',
  practice: {
    begin: 'Try it yourself',
    task: 'Your turn, with no arrow to follow: get every card to the foundations.',
    canFinish: 'Well done! The rest can go straight to the foundations: play them, or press Finish.',
    lost: 'This position can no longer be won. Try again goes back to one that can.',
    solved: 'Solved! Every card is on a foundation.',
    lastSolved: 'Solved, and that was the last lesson. You are ready for a whole game.',
    easyDeal: 'Play an Easy deal',
  },
  lessons: {
    basics: {
      title: 'First moves',
      cues: {
        up: `This game is nearly over: you win when every card is on a foundation. An up foundation builds from ace to king: drag ${the('7H')} onto ${the('6H')}.`,
        down: `Each suit also has a down foundation, from king to ace. Click ${the('AS')}, then click ${the('2S')}.`,
        park: `${The('QH')} covers ${the('8H')}, whose folded corner shows that it is needed. A fan takes its own suit, one rank up or down: move ${the('QH')} onto ${the('KH')}.`,
        doubleClick: `Now ${the('8H')} is free. Double-click it to send it to its foundation.`,
        run: `Cards in sequence on top of a fan can move together: that is a run. Drag ${the('TH')} onto ${the('QH')}, and ${the('JH')} goes first. By keyboard, press E.`,
        oneByOne: `One card at a time works too. Move ${the('TH')} onto ${the('JH')}.`,
        chain: `To play ${the('9H')} and all that can follow it (a chain), hold Shift and double-click it, or press D. Or play it, then click the green + mark.`,
        wrongWay: `Legal, but now ${the('8H')} is buried for good. Undo takes it back: move ${the('QH')} onto ${the('KH')} instead.`,
      },
      summary:
        'That is the game: build each suit up and down, and move cards between the fans to reach the ones you need.',
    },
    twoPlaces: {
      title: 'Two places for one card',
      cues: {
        choose: `Both clubs foundations take ${the('7C')}. On which can ${the('8C')} beneath it follow at once? Double-click ${the('7C')} and choose.`,
        follows: `With ${the('7C')} on the up foundation, ${the('8C')} follows at once. Play it.`,
        followsToo: `And ${the('9C')} follows too. Play it.`,
        wentDown: `Just as legal, but here ${the('8C')} cannot follow at once. Undo takes it back: try the other foundation.`,
      },
      summary:
        'When both foundations take a card, the choice is yours. Look at the card beneath it, and pick the side that lets it follow at once.',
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
        wait: `${The('KS')} could go to its foundation, but an emptied fan closes for good. Use it first: park ${the('AS')} on it, to free ${the('2S')}.`,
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
    takeBack: {
      title: 'Taking a card back',
      cues: {
        back: `${The('4S')} covers ${the('7S')}, which you need, and has nowhere to go. Make it a place: take ${the('5S')} back from its foundation, onto ${the('6S')}.`,
        park: `Now ${the('4S')} has a place. Move it onto ${the('5S')}.`,
        freed: `${The('7S')} is free. Play it to the down foundation.`,
        wentUp: `Legal, but ${the('6S')} was the only card that could take ${the('5S')}. Undo puts it back in its fan.`,
      },
      summary:
        "A foundation's top card can come back to a fan that takes it. Try that when a card in your way has nowhere to go.",
    },
    slide: {
      title: 'Sliding the meeting point',
      cues: {
        transfer: `No fan's top card fits yet. But the hearts foundations meet, at 6|7, so cards can cross: move ${the('7H')} from the right one to the left.`,
        slide: `Each card that crosses (a transfer) moves the point where they meet. To make room for ${the('TH')}, click the handle above them and slide to 9|10.`,
        fits: `Now a foundation needs ${the('TH')} that waits in the fan. Play it.`,
        follows: `Playing a card ends the sliding: both foundations show a ten, so they no longer meet. The up one takes ${the('JH')}. Play it.`,
      },
      summary:
        'Foundations that meet can make room for any card of their suit, but playing it ends the sliding. Drop the card on one, and the table slides for you.',
    },
    anchor: {
      title: 'Keeping an anchor',
      cues: {
        none: `A suit must end on an ace or a king with none of its suit beneath it: an anchor. Hearts have none. Rotate, to take ${the('4H')} from under ${the('KH')}.`,
        made: `${The('KH')} is an anchor now. No card move can make one, and that was your last rotation. Play ${the('4H')}.`,
        leave: `${The('KH')} could go to its foundation, but it is the only anchor, so it must be the last heart to move. Play ${the('3H')} instead.`,
        park: `${The('AH')} covers ${the('2H')}, so it is no anchor. An anchor can hold other cards, so park ${the('AH')} on ${the('KH')}.`,
        freed: `${The('2H')} is free: play it. Then ${the('AH')} can follow, and ${the('KH')} goes last.`,
        tooSoon: `Without ${the('KH')}, not even the rotation can give hearts an anchor, so the game is lost. Undo takes it back: rotate first.`,
        moved: `That was the only anchor. ${The('2H')} can never leave from under ${the('AH')}, so the game is lost. Undo takes it back.`,
      },
      summary:
        'Before your last rotation, check that every suit will have an anchor. Then keep one in its place until the rest of its suit is played.',
    },
  },
};
