#include "ui/session/card_actions.h"

#include "ui/session/course.h"
#include "ui/session/easy_steps.h"
#include "ui/session/link_check.h"
#include "ui/session/mistake_check.h"
#include "ui/session/why_not.h"

namespace tokisuji {

void CardActions::perform(Card::Action action)
{
    switch (action) {
    case Card::Action::Advance:
        adviser_.advance();
        break;
    case Card::Action::Close:
        tutor_.close();
        break;
    case Card::Action::TurnOver:
        tutor_.turnOver();
        break;
    case Card::Action::LastStage:
        tutor_.goToLastStage();
        break;
    case Card::Action::GoBeforeMistake:
        goBeforeMistake(tutor_);
        break;
    case Card::Action::PutRight:
        session_.play(correctionOf(session_.game().mistakes()));
        break;
    case Card::Action::NudgeCell:
        adviser_.nudge(OpenNudge::About::Cell);
        break;
    case Card::Action::NudgeTechnique:
        adviser_.nudge(OpenNudge::About::Technique);
        break;
    case Card::Action::Ask:
        startAsking(tutor_);
        break;
    case Card::Action::JustPlay:
        session_.endWelcome();
        break;
    case Card::Action::StartGuide: {
        Random random(freshSeed());
        const Chapter& first = chapters().front();
        emit chapterPuzzleWanted(first, oneInDisguise(puzzlesFor(first), random).givens);
        break;
    }
    case Card::Action::Course:
        emit courseWanted();
        break;
    case Card::Action::Review:
        emit reviewWanted();
        break;
    case Card::Action::PutToolDown:
        editor_.toggleMode(editor_.mode());
        break;
    case Card::Action::CheckLinks:
        checkLinks(tutor_);
        break;
    case Card::Action::KeepTrial:
        session_.play(KeepTrial{});
        break;
    case Card::Action::DropTrial:
    case Card::Action::RefuteTrial:
        session_.play(DropTrial{action == Card::Action::RefuteTrial});
        break;
    case Card::Action::FillSingles:
        fillSingles(tutor_);
        break;
    case Card::Action::PlayOn:
        playOnFromWalkthrough(tutor_);
        break;
    case Card::Action::Lesson:
    case Card::Action::Nudge:
    case Card::Action::Practise:
    case Card::Action::Pass:
    case Card::Action::NextChapter:
        break;
    case Card::Action::Walkthrough:
        pathfinder_.walk();
        break;
    case Card::Action::WalkFromBeginning:
        pathfinder_.walkFromBeginning();
        break;
    case Card::Action::Resume:
        session_.setPaused(false);
        break;
    case Card::Action::NewGame:
        emit newGameWanted();
        break;
    case Card::Action::NextPuzzle:
        emit nextPuzzleWanted();
        break;
    }
}

} // namespace tokisuji
