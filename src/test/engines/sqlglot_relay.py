"""Reads a dialect's SQL with sqlglot. The task `parse` stops there; `run` translates it, and runs it on DuckDB."""

import json
import re
import sys
from datetime import date, datetime
from decimal import Decimal

import duckdb
import sqlglot
from sqlglot import exp
from sqlglot.optimizer.annotate_types import annotate_types
from sqlglot.optimizer.qualify import qualify
from sqlglot.tokens import TokenType

TASK, DIALECT = sys.argv[1:]
# Nothing is ever fetched.
DATABASE = duckdb.connect(config={"autoinstall_known_extensions": False})
DATABASE.execute("SET TimeZone = 'UTC'; CREATE SCHEMA dbo; SET search_path = 'dbo'")
SCHEMA = {}
ORACLE_UNITS = {"DD": "day", "IW": "week", "MM": "month"}


def quoted(name):
    return exp.to_identifier(name, quoted=True)


def mended(node):
    """The pieces that sqlglot translates wrongly or not at all, as their vendors' manuals define them."""
    if isinstance(node, exp.DataType) and node.is_type("bit"):
        return exp.DataType.build("boolean")
    if isinstance(node, exp.DateTrunc) and node.text("unit") in ORACLE_UNITS:
        unit = exp.Literal.string(ORACLE_UNITS[node.text("unit")])
        return exp.cast(exp.Anonymous(this="date_trunc", expressions=[unit, node.this]), "date")
    # Oracle's DATE keeps the time of day.
    if isinstance(node, exp.Cast) and node.is_type("date") and DIALECT == "oracle":
        return exp.cast(node.this, "timestamp")
    # Two of them differ by a number of days.
    if isinstance(node, exp.Mul) and DIALECT == "oracle" and isinstance(days := node.this.unnest(), exp.Sub):
        if isinstance(days.this, exp.Cast) and days.this.is_type("timestamp"):
            return exp.Anonymous(this="epoch", expressions=[days]) / 86400 * node.expression
    if isinstance(node, (exp.StrToDate, exp.StrToTime)):
        return exp.cast(node.this, "timestamptz" if re.search(r"[+-]\d\d:\d\d$", node.name) else "timestamp")
    if isinstance(node, exp.Literal) and re.fullmatch(r"[-\d]+ [:\d]+ [+-][:\d]+", node.name):
        return exp.Literal.string("".join(node.name.rsplit(" ", 1)))
    if isinstance(node, exp.Anonymous) and node.name.upper() in ("FROM_TZ", "SWITCHOFFSET"):
        time, zone = node.expressions
        return mended(exp.AtTimeZone(this=time, zone=zone))
    if isinstance(node, exp.AtTimeZone) and node.text("zone")[0] in "+-":
        utc = exp.paren(exp.AtTimeZone(this=node.this, zone=exp.Literal.string("UTC")))
        return exp.paren(utc + exp.cast(exp.Literal.string(node.text("zone").lstrip("+")), "interval"))
    return node


def load(table, columns, rows):
    types = {column["name"]: mended(exp.DataType.build(column["type"], dialect=DIALECT)) for column in columns}
    SCHEMA[quoted(table).sql(DIALECT)] = {quoted(name).sql(DIALECT): kind for name, kind in types.items()}
    name = quoted(table).sql("duckdb")
    definitions = ", ".join(f"{quoted(column).sql('duckdb')} {kind.sql('duckdb')}" for column, kind in types.items())
    DATABASE.execute(f"CREATE TABLE {name} ({definitions})")
    DATABASE.execute(f"INSERT INTO {name} {exp.values([tuple(row) for row in rows]).sql('duckdb')}")
    return []


def inlined(sql, parameters):
    """A translation may reorder the question marks, so they are filled in first."""
    marks = [token for token in sqlglot.tokenize(sql, DIALECT) if token.token_type == TokenType.PLACEHOLDER]
    for mark, parameter in reversed(list(zip(marks, parameters, strict=True))):
        literal = exp.Literal(this=parameter["value"], is_string=parameter["type"] in ("String", "LocalDate"))
        value = exp.cast(literal, "date") if parameter["type"] == "LocalDate" else literal
        sql = sql[: mark.start] + value.sql(DIALECT) + sql[mark.end + 1 :]
    return sql


def faults(sql, tree):
    """What sqlglot and DuckDB accept, but T-SQL or Oracle does not. The guard qualifies all names but aliases."""
    yield from re.findall(r"(?i)\b(?:LIMIT|TRUE|FALSE)\b", sql)
    for group in tree.find_all(exp.Group):
        if any(item.is_number or has_alias(item) for item in group.expressions):
            yield "alias or position in GROUP BY"
    if DIALECT == "oracle":
        if any(not select.args.get("from_") for select in tree.find_all(exp.Select)):
            yield "SELECT without FROM"
        return
    if re.search(r"NULLS (FIRST|LAST)", sql):
        yield "NULLS FIRST or LAST"
    for order in tree.find_all(exp.Order):
        items = [item.this for item in order.expressions]
        if any(has_alias(item) and not isinstance(item, exp.Column) for item in items):
            yield "expression over an alias in ORDER BY"
        if len(set(items)) < len(items):
            yield "repeated item in ORDER BY"
        if isinstance(order.parent, exp.Query) and order.parent is not tree and not order.parent.args.get("limit"):
            yield "ORDER BY in a subquery without TOP"


def has_alias(node):
    return any(not column.table for column in node.find_all(exp.Column))


def parse(sql):
    (tree,) = sqlglot.parse(sql, read=DIALECT)
    if not isinstance(tree, exp.Query):
        raise ValueError("not read as a query")
    for fault in faults(sql, tree) if DIALECT in ("tsql", "fabric", "oracle") else ():
        raise ValueError(f"{DIALECT} has no {fault}")
    return tree


def counted(sql):
    """DuckDB has no CONNECT BY, with which Oracle counts from 1."""
    levels = lambda match: " UNION ALL ".join(f"SELECT {n} AS n" for n in range(int(match[1])))
    return re.sub(r"SELECT LEVEL - 1 AS n FROM DUAL CONNECT BY LEVEL <= (\d+)", levels, sql)


def run(sql, parameters):
    sql = inlined(sql, parameters) if parameters else sql
    parse(sql)
    tree = qualify(sqlglot.parse_one(counted(sql), read=DIALECT), schema=SCHEMA, dialect=DIALECT)
    for node in reversed(list(tree.dfs())):
        if (better := mended(node)) is not node:
            node.replace(better)
    # Types tell the translation which divisions drop their fraction.
    typed = annotate_types(tree, schema=SCHEMA, dialect=DIALECT)
    return DATABASE.execute(typed.sql("duckdb", unsupported_level=sqlglot.ErrorLevel.RAISE)).fetchall()


def answer(request):
    if TASK == "run":
        return run(request["sql"], request["parameters"]) if "sql" in request else load(**request)
    if "sql" in request:
        parse(request["sql"])
    return []


def shown(value):
    """DuckDB makes a timestamp of a date that an interval is added to, so a midnight is shown as its date."""
    if isinstance(value, (date, datetime)):
        return re.sub(r"(T\d\d:\d\d):00$", r"\1", value.isoformat().removesuffix("T00:00:00"))
    return float(value) if isinstance(value, Decimal) else str(value)


for line in sys.stdin.buffer:
    try:
        reply = {"rows": answer(json.loads(line))}
    except (sqlglot.errors.SqlglotError, duckdb.Error, ValueError) as error:
        reply = {"error": str(error)}
    print(json.dumps(reply, default=shown), flush=True)
