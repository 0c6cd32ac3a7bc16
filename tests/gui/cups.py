"""A private CUPS server, whose printers have 12 pt margins and write what they would print to a file."""

import os
import shutil
import subprocess
import time
from pathlib import Path

DAEMON = shutil.which("cupsd", path=f"{os.environ.get('PATH', '')}{os.pathsep}/usr/sbin")
FILTER = Path("/usr/lib/cups/filter/pdftopdf")
MARGIN = 12

_SHEETS = {"Letter": (612, 792), "A4": (595, 842)}
_DUPLEX = """*OpenUI *Duplex: PickOne
*OrderDependency: 10 AnySetup *Duplex
*DefaultDuplex: None
*Duplex None: "<</Duplex false>>setpagedevice"
*Duplex DuplexNoTumble: "<</Duplex true/Tumble false>>setpagedevice"
*Duplex DuplexTumble: "<</Duplex true/Tumble true>>setpagedevice"
*CloseUI: *Duplex
"""


def _custom(least_wide, least_high):
    return f"""*HWMargins: {MARGIN} {MARGIN} {MARGIN} {MARGIN}
*VariablePaperSize: True
*MaxMediaWidth: "612"
*MaxMediaHeight: "1008"
*CustomPageSize True: "pop pop pop <</PageSize[5 -2 roll]>>setpagedevice"
*ParamCustomPageSize Width: 1 points {least_wide} 612
*ParamCustomPageSize Height: 2 points {least_high} 1008
*ParamCustomPageSize WidthOffset: 3 points 0 0
*ParamCustomPageSize HeightOffset: 4 points 0 0
*ParamCustomPageSize Orientation: 5 int 0 0
"""


PRINTERS = {
    "Office": (_SHEETS, _DUPLEX),  # the default
    "Cards": (_SHEETS | {"3x5": (216, 360)}, _DUPLEX),
    "AnySize": (_SHEETS, _DUPLEX + _custom(144, 144)),
    "Postcards": (_SHEETS, _custom(288, 432)),
}


def _description(name, papers, more):
    lines = ['*PPD-Adobe: "4.3"', '*FormatVersion: "4.3"', "*LanguageEncoding: ISOLatin1"]
    lines += [f'*{key}: "{name}"' for key in ("Manufacturer", "ModelName", "NickName", "ShortNickName")]
    lines += ["*ColorDevice: True", "*DefaultResolution: 600dpi", "*cupsManualCopies: True"]
    lines += ['*cupsFilter2: "application/vnd.cups-pdf application/pdf 0 -"']
    for key in ("PageSize", "PageRegion"):
        lines += [f"*OpenUI *{key}: PickOne", f"*Default{key}: Letter"]
        lines += [f'*{key} {id}: "<</PageSize[{w} {h}]>>setpagedevice"' for id, (w, h) in papers.items()]
        lines += [f"*CloseUI: *{key}"]
    lines += ["*DefaultImageableArea: Letter", "*DefaultPaperDimension: Letter"]
    for id, (wide, high) in papers.items():
        lines += [f'*ImageableArea {id}: "{MARGIN} {MARGIN} {wide - MARGIN} {high - MARGIN}"']
        lines += [f'*PaperDimension {id}: "{wide} {high}"']
    return "\n".join(lines) + "\n" + more


class Server:
    def __init__(self, folder):
        self.folder, self.socket = folder, folder / "socket"
        folder.chmod(0o755)  # under root, filters run as another user
        for name in ("ppd", "spool", "cache", "state", "temp"):
            (folder / name).mkdir()
        (folder / "cupsd.conf").write_text(
            f"Listen {self.socket}\nBrowsing No\nBrowseLocalProtocols none\nWebInterface No\n"
            "ServerName localhost\nDefaultAuthType None\nPreserveJobFiles Yes\nDirtyCleanInterval 0\n"
            "LogLevel debug\nMaxLogSize 0\n"
            "<Policy default>\n<Limit All>\nOrder deny,allow\n</Limit>\n</Policy>\n"
        )
        (folder / "cups-files.conf").write_text(
            f"ServerRoot {folder}\nRequestRoot {folder}/spool\nCacheDir {folder}/cache\n"
            f"StateDir {folder}/state\nTempDir {folder}/temp\nErrorLog {folder}/log\n"
            f"AccessLog {folder}/access\nPageLog {folder}/pages\nPrintcap {folder}/printcap\nFileDevice Yes\n"
        )
        queues = ""
        for name, (papers, more) in PRINTERS.items():
            (folder / "ppd" / f"{name}.ppd").write_text(_description(name, papers, more))
            tag = "Printer" if queues else "DefaultPrinter"
            queues += f"<{tag} {name}>\nDeviceURI file://{folder}/printed.pdf\nState Idle\nAccepting Yes\n"
            queues += f"Shared No\n</{tag}>\n"
        (folder / "printers.conf").write_text(queues)
        command = [DAEMON, "-f", "-c", folder / "cupsd.conf", "-s", folder / "cups-files.conf"]
        self._process = subprocess.Popen(command)

    def wait_until_ready(self):
        while not self.socket.exists():
            assert self._process.poll() is None, "cupsd did not start"
            time.sleep(0.02)

    def stop(self):
        self._process.terminate()
        self._process.wait()

    @property
    def log(self):
        return (self.folder / "log").read_text(errors="replace")

    @property
    def jobs(self):
        """How many it has been given."""
        return self.log.count("] Queued on ")

    @property
    def idle(self):
        return self.log.count("] Job completed.") == self.jobs

    @property
    def received(self):
        """The last job's PDF, as it arrived."""
        return max((self.folder / "spool").glob("d*")).read_bytes()

    @property
    def options(self):
        """Of the last job."""
        return self.log.rpartition('argv[5]="')[2].partition('"\n')[0].split()

    @property
    def printed(self):
        """The last job's PDF, as CUPS laid it on the paper."""
        return (self.folder / "printed.pdf").read_bytes()
