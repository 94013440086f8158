{% if site.base_url -%}
<?xml version="1.0" encoding="utf-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{%- for edition in editions %}
{%- for page in edition.pages %}
<url><loc>{{ site.base_url }}{{ edition.folder }}{{ page }}</loc></url>
{%- endfor %}
{%- for day in days %}
<url><loc>{{ site.base_url }}{{ edition.folder }}{{ day.date }}/</loc><lastmod>{{ day.date }}</lastmod></url>
{%- endfor %}
{%- endfor %}
</urlset>
{%- endif %}
