{% if site.base_url -%}
<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="{{ site.language }}">
<title>{{ site.title }}</title>
<subtitle>{{ site.description }}</subtitle>
<id>{{ site.base_url }}</id>
<link href="{{ site.base_url }}"/>
<link rel="self" type="application/atom+xml" href="{{ canonical }}"/>
<author><name>{{ site.title }}</name></author>
<updated>{{ site.today | midnight }}</updated>
{%- for day in recent_days %}
<entry>
<title>{{ t("commands.feed.title", number=day.number, date=day.date | date("long")) }}</title>
<id>{{ site.base_url }}{{ day.date }}/</id>
<link href="{{ site.base_url }}{{ day.date }}/"/>
<updated>{{ day.date | midnight }}</updated>
{%- set html %}
{%- if day.note %}{{ day.note | safe }}{% endif -%}
<ul>
{%- for ruleset in day.rulesets %}
{%- set board = ruleset.list[0] %}
{#- A timed board stays covered until its player starts the clock. #}
{%- if ruleset.time_limit is defined %}
<li>{{ t("commands.feed.timed", game=t("rules.game." ~ ruleset.game), level=ruleset.title, seconds=ruleset.time_limit) }}</li>
{#- A run's boards come up one at a time, but a set's are all on offer from the start. #}
{%- elif ruleset.game == "reach" and ruleset.list | length > 1 %}
<li>{{ t("commands.feed.set", game=t("rules.game." ~ ruleset.game), level=ruleset.title, count=ruleset.list | length) }}<ol>
{%- for board in ruleset.list %}
<li>{{ t("commands.feed.board_of_set", target=board.target, tiles=board.tiles | join(", ")) }}</li>
{%- endfor %}
</ol></li>
{%- else %}
<li>{{ t("commands.feed.board", game=t("rules.game." ~ ruleset.game), level=ruleset.title, target=board.target, tiles=board.tiles | join(", ")) }}</li>
{%- endif %}
{%- endfor %}
</ul>
{%- endset %}
<content type="html">{{ html | forceescape }}</content>
</entry>
{%- endfor %}
</feed>
{%- endif %}
