"""Timed drills and My Mistakes, and what the history keeps of them."""

import re
from pathlib import Path

from harness import PATIENCE, RIGHT, SAPER, layout, main
from learning import LearnTest, deductions

TIMED_TASK = re.compile(r"Open or flag every cell.* \d+ cells? to go\.")


class Practice(LearnTest):
    def history(self, option):
        command = self.desktop.spawn(Path(SAPER).with_name("saper-cli"),
                                     "history", option, env=self.home)
        self.assertEqual(command.wait(PATIENCE), 0)

    def flag_all_mines(self):
        mines = set(deductions(self.shown(TIMED_TASK), mine=True))
        self.find(re.compile(rf".* {len(mines)} cells? to go\."))
        for cell in mines:
            self.click(*cell, RIGHT)
        self.find("Right", "label")

    def test_timed_drills_are_plotted_and_come_back_with_a_backup(self):
        self.store("{'1-1': 6}")
        self.learn()
        self.key("alt+i")
        self.flag_all_mines()
        self.find(re.compile(r".*: \d+\.\d s, 1 of 1 right"))

        self.key("alt+f")
        shown = self.shown(re.compile("Open every cell that .*"))
        self.assertNotIn("F", shown.values())
        self.find("How to answer")
        self.click(*next(deductions(shown, mine=True)))
        self.find("Wrong", "label")
        self.quit()

        backup = Path(self.home["HOME"], "backup")
        self.history(f"--backup={backup}")
        self.home = self.desktop.new_home()
        self.history(f"--restore={backup}")
        self.learn()
        self.find("The 1-1 Pattern, Mastered, 6 right answers")
        self.find("Finding Mines, 1 of 5 right")
        self.key("alt+i")
        self.flag_all_mines()
        self.find(re.compile(r".*: \d+\.\d s, 2 of 2 right"))

    def test_a_lost_game_comes_back_until_it_is_answered(self):
        self.launch(*layout("*.* ... ..."))
        self.click(1, 2)
        self.click(0, 0)
        self.expect_board("!#* 121 000")
        self.open_learn()
        self.click_box(self.find("My Mistakes, From your own games").box)
        self.find("My Mistakes, 1 position due")
        self.key("Return")
        self.find(re.compile(r"The frame has rows 1 to 3.* \d cells to go\."))
        self.find("You lost a game here")

        hidden = sorted(cell for cell, (symbol, _) in self.cells().items()
                        if symbol == "#")
        self.click(*hidden[0])
        self.find("Wrong", "label")
        self.find(re.compile("No, that cell is a mine.*"))
        self.click(*hidden[1])
        self.click(*hidden[0], RIGHT)
        self.click(*hidden[2], RIGHT)
        self.find(re.compile(r".*It comes back in 10 minutes\."))
        self.key("Return")
        self.find(re.compile(r"The next position comes back in \d+ minutes\."))
        self.find("My Mistakes, Nothing is due")

    def test_a_failure_to_write_is_told(self):
        folder = Path(self.home["XDG_DATA_HOME"], "saper/history.sqlite")
        folder.mkdir(parents=True)
        self.learn()
        self.key("alt+i")
        self.flag_all_mines()
        self.find(re.compile("Your progress was not saved in the history: .+"))
        self.find("Finding Mines, 1 of 5 right")


if __name__ == "__main__":
    main()
