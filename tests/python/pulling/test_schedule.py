import shlex
import subprocess

from hub import BIN, Hub


def test_cron_runs_daily_at_two_and_cleans_up_on_sunday_at_four(hub):
    entries = [shlex.split(line) for line in hub.corehub("schedule").splitlines() if not line.startswith("#")]
    assert entries == [
        ["0", "2", "*", "*", "*", str(BIN / "corehub"), "run", "--home", str(hub.root)],
        ["0", "4", "*", "*", "0", str(BIN / "corehub"), "cleanup", "--home", str(hub.root)],
    ]


def test_a_cron_entry_works_in_any_folder_and_reads_the_secrets_it_does_not_print(tmp_path):
    hub = Hub(tmp_path / "Bo's 100% $hub").configure(feeds={"roster": {"kind": "people", "url": "${ROSTER_URL}"}})
    (hub.root / "secrets.env").write_text("ROSTER_URL='https://example.org/?a=1&h=hush'\n")
    printed = hub.corehub("schedule", env={"ROSTER_URL": "hush"})
    assert "ROSTER_URL" in printed
    assert "hush" not in printed

    command = printed.splitlines()[-1].split(" ", 5)[5]
    assert "%" not in command.replace(r"\%", "")
    done = subprocess.run(["sh", "-c", command.replace(r"\%", "%") + " && printenv ROSTER_URL"], capture_output=True)
    assert done.stdout.decode().splitlines() == ["Removed 0 invalidated rows.", "https://example.org/?a=1&h=hush"]


def test_systemd_timers_follow_the_hubs_time_zone(hub):
    lines = hub.configure(timezone="America/New_York").corehub("schedule", "--systemd").splitlines()
    assert [line for line in lines if line.startswith(("OnCalendar", "ExecStart"))] == [
        f'ExecStart="{BIN / "corehub"}" run --home "{hub.root}"',
        "OnCalendar=*-*-* 02:00:00 America/New_York",
        f'ExecStart="{BIN / "corehub"}" cleanup --home "{hub.root}"',
        "OnCalendar=Sun *-*-* 04:00:00 America/New_York",
    ]
