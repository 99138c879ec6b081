"""The teacher at a toy size on the CPU. `.ci/run teacher` installs PyTorch and runs this."""

import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from unittest import mock

import torch

ROOT = Path(__file__).parents[3]
sys.path.insert(0, str(ROOT / "tools/teacher"))

import teach  # noqa: E402

PROGRAMS = Path(os.environ.get("FIVEFOLD_BIN", ROOT / "build-test/bin"))
SAMPLE = ROOT / "tests/data/teacher-1.pt"
TOY = "--blocks 1 --channels 16 --rows 1 --batch 4 --replay 2000 --visits 2 --part-seconds 1"


def weights_in(checkpoint):
    return torch.load(checkpoint, weights_only=True, map_location="cpu")["weights"]


class CountedRun(teach.Run):
    """A part ends after some training and not after some time, so a slow machine does as much."""

    def play_part(self):
        self.learner.set_pace(1)
        while self.learner.steps < 3:
            self.turn_lanes(self.options.folder / "part", uses=0.5)


class TeacherTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.checkpoint = self.folder / "teacher.pt"
        torch.manual_seed(1)
        torch.set_num_threads(1)

    def arguments(self, flags):
        return [str(PROGRAMS / "libfivefold-teacher.so"), str(self.folder), *flags.split()]

    def options(self, flags):
        with mock.patch("sys.argv", ["teach.py", *self.arguments(flags)]):
            return teach.parse_options()

    def command(self, flags):
        script = [sys.executable, "-B", teach.__file__, *self.arguments(flags)]
        return subprocess.run(script, capture_output=True, text=True)

    def test_it_learns_and_its_games_train_the_engine(self):
        run = CountedRun(self.options(f"{TOY} --seconds 1"))
        first = run.learner.player.trunk.clone()
        run.play()
        learned = weights_in(self.checkpoint)
        self.assertFalse(torch.equal(learned["trunk"], first))
        self.assertTrue(all(tensor.isfinite().all() for tensor in learned.values()))
        self.assertTrue((run.learner.recent_losses > 0).all())

        out = self.folder / "weights.bin"
        flags = ["--out", out, "--positions", "64", "--batch", "32", "--threads", "1"]
        games = sorted(self.folder.glob("part/*.games"))
        subprocess.run([PROGRAMS / "fivefold-train", "train", *games, *flags], check=True)
        self.assertTrue(out.exists())

    def test_released_checkpoints_open_whole(self):
        for sample, flags in [
            (SAMPLE, TOY),
            (ROOT / "tools/teacher/teacher.pt", "--rows 1 --replay 100"),
        ]:
            shutil.copy(sample, self.checkpoint)
            run = teach.Run(self.options(flags))
            run.host.close()
            self.assertGreater(run.part, 0)
            stored = {name: tensor.float() for name, tensor in weights_in(sample).items()}
            torch.testing.assert_close(
                dict(run.learner.player.state_dict()), stored, rtol=0, atol=0
            )

    def test_the_command_goes_on_from_the_sample_but_only_at_its_size(self):
        shutil.copy(SAMPLE, self.checkpoint)
        refused = self.command("--rows 1 --replay 100")
        self.assertEqual(refused.returncode, 2)
        self.assertIn("needs --blocks 1 --channels 16", refused.stderr)
        self.assertEqual(self.checkpoint.read_bytes(), SAMPLE.read_bytes())

        parts = torch.load(SAMPLE, weights_only=True)["parts"]
        resumed = self.command(f"{TOY} --seconds {parts + 1}")
        self.assertRegex(resumed.stdout, rf"^part {parts}: .*\n$", resumed.stderr)
        self.assertEqual(torch.load(self.checkpoint, weights_only=True)["parts"], parts + 1)


if __name__ == "__main__":
    unittest.main()
