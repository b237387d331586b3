"""What the browser's table of results does, on plain lists."""

from engine.results import fitting


class ListTable:
    def __init__(self, schema, rows):
        self.schema, self._rows = schema, rows

    def __len__(self):
        return len(self._rows)

    def rows(self):
        return self._rows

    def part(self, start, end):
        return ListTable(self.schema, self._rows[start:end])

    def numbers(self, columns):
        return [[row[column] for row in self._rows] for column in columns]

    def flags(self, conditions):
        return "".join(str(int(fits)) for fits in fitting(self._rows, conditions))

    def where(self, conditions, flag="1"):
        flagged = zip(self._rows, self.flags(conditions))
        return ListTable(self.schema, [row for row, its_flag in flagged if its_flag == flag])

    def where_not(self, conditions):
        return self.where(conditions, "0")
