import time
from concurrent.futures import ThreadPoolExecutor


def beside_another_table(api, work, path="/moves"):
    """What `work` gives, once it is known that another game went on meanwhile.

    Its longest wait is set against the work's own time, so a slow machine makes no difference.
    """
    other, waits = api.new_game(), []
    with ThreadPoolExecutor(1) as pool:
        began, working = time.monotonic(), pool.submit(work)
        while not working.done():
            answer = other.post(path, {"type": "settle"})
            assert answer.ok, answer.text
            waits.append(answer.elapsed.total_seconds())
            time.sleep(0.01)
        assert max(waits) < (time.monotonic() - began) / 2
        return working.result()
