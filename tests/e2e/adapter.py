"""A small client of `corbel debug`, for what needs Python's tools: a window, or a stopwatch."""

import json
import subprocess


class Adapter:
    def __init__(self, corbel, **options):
        self.process = subprocess.Popen(
            [corbel, "debug"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, **options
        )
        self.output = ""
        self.ask("initialize", adapterID="corbel")

    def close(self):
        self.process.communicate(timeout=60)

    def read(self):
        header = self.process.stdout.readline()
        assert header, f"the adapter ended, after this output:\n{self.output}"
        self.process.stdout.readline()
        message = json.loads(self.process.stdout.read(int(header.split()[1])))
        if message.get("event") == "output":
            self.output += message["body"]["output"]
        return message

    def ask(self, command, **arguments):
        request = {"seq": 1, "type": "request", "command": command, "arguments": arguments}
        body = json.dumps(request).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()
        while (message := self.read())["type"] != "response":
            pass
        assert message["success"], message
        return message.get("body")

    def wait(self, event):
        while (message := self.read()).get("event") != event:
            assert message.get("event") != "terminated", self.output
        return message.get("body")

    def move(self, command):
        self.ask(command, threadId=1)
        return self.wait("stopped")

    def break_at(self, path, *lines, **options):
        breakpoints = [{"line": line, **options} for line in lines]
        return self.ask("setBreakpoints", source={"path": str(path)}, breakpoints=breakpoints)

    def value(self, expression):
        return self.ask("evaluate", expression=expression, frameId=1)["result"]
